"""The video chips of the ST, STE, TT and Falcon, and the BLiTTER."""
