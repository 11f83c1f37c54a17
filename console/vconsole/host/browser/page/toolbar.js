export class Toolbar { warn(text) {} attach(app) {} update(state) {} }
