export class Sound { ready = false; }
