<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wood" tilewidth="16" tileheight="16" tilecount="80" columns="8">
 <image source="tiles.png" width="128" height="160"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="slope_up"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="ledge"/>
 <tile id="9" type="spikes"/>
 <tile id="10" type="coin">
  <animation>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
  </animation>
 </tile>
 <tile id="14" type="spring"/>
 <tile id="21" type="water">
  <animation>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="24" duration="130"/>
  </animation>
 </tile>
</tileset>
