/* Direct entries from Python for the calls that a frame makes by the thousand.

   An entry takes plain ints and floats and the usual keywords straight to a kernel. Anything else,
   every mistake included, goes to the Python method of the same name, which defines the call.
   This is a second module in cffi's library. */
#include "direct.h"

#define EACH_ENTRY(X)                                                                         \
    X(blit) X(copy) X(shade) X(tilemap) X(text) X(clip) X(camera) X(clear) X(get) X(pixel)    \
    X(line) X(rect) X(fill_rect) X(circle) X(fill_circle) X(ellipse) X(fill_ellipse)          \
    X(triangle) X(fill_triangle) X(polygon) X(fill_polygon)

#define NUMBERED(name) entry_##name,
enum { EACH_ENTRY(NUMBERED) ENTRIES };
static PyObject *general_methods[ENTRIES];

static PyObject *general(int entry, PyObject *self, PyObject *const *args, Py_ssize_t count,
                         PyObject *keywords) {
    PyObject *positional = PyTuple_New(count + 1), *named = PyDict_New(), *result = NULL;
    bool ready = positional && named;
    for (Py_ssize_t i = 0; ready && i <= count; i++)
        PyTuple_SetItem(positional, i, Py_NewRef(i ? args[i - 1] : self));
    for (Py_ssize_t i = 0; ready && keywords && i < PyTuple_Size(keywords); i++)
        ready = PyDict_SetItem(named, PyTuple_GetItem(keywords, i), args[count + i]) == 0;
    if (ready) result = PyObject_Call(general_methods[entry], positional, named);
    Py_XDECREF(positional);
    Py_XDECREF(named);
    return result;
}

#define FAST(name)                                                                            \
    static PyObject *fast_##name(PyObject *self, PyObject *const *args, Py_ssize_t count,     \
                                 PyObject *keywords)
#define GENERAL(name) general(entry_##name, self, args, count, keywords)

VC_SPECIALISED bool draw_sprite(PyObject *self, PyObject *const *args, Py_ssize_t count,
                                PyObject *keywords, int allowed, int flags) {
    const vc_surface *sprite = count == 3 ? sprite_for(self, args[0]) : NULL;
    double at[2];
    if (!sprite || !numbers(args + 1, 2, at)) return false;
    if (!keywords && !flags) return vc_blit(surface_of(self), sprite, at[0], at[1]), true;
    style s = {.area = {0, 0, sprite->width, sprite->height}, .scale = {1, 1}, .flags = flags};
    if (!read_style(keywords, args + count, allowed, &s)) return false;
    vc_blit_area(surface_of(self), sprite, at[0], at[1], s.area[0], s.area[1], s.area[2], s.area[3],
                 s.scale[0], s.scale[1], s.angle, s.table, s.transparent, s.flags, VC_OP_COPY);
    return true;
}

FAST(blit) {
    if (!draw_sprite(self, args, count, keywords, (1 << ALIGN) - 1, 0)) return GENERAL(blit);
    Py_RETURN_NONE;
}

FAST(copy) {
    if (!draw_sprite(self, args, count, keywords, 1 << AREA, VC_OPAQUE)) return GENERAL(copy);
    Py_RETURN_NONE;
}

FAST(shade) {
    const vc_surface *sprite = count == 4 && !keywords ? sprite_for(self, args[0]) : NULL;
    const uint8_t *table = sprite ? whole_table(args[3]) : NULL;
    double at[2];
    if (!table || !numbers(args + 1, 2, at)) return GENERAL(shade);
    vc_shade(surface_of(self), sprite, at[0], at[1], table);
    Py_RETURN_NONE;
}

/* Widens a run of a native integer type. False for any other. */
static bool read_tiles(const Py_buffer *map, int64_t row, int64_t column, int64_t count,
                       int64_t *tiles) {
    const char *at = (const char *)map->buf + row * map->strides[0] + column * map->strides[1];
#define WIDEN(code, type)                                    \
    case code:                                               \
        for (int64_t i = 0; i < count; i++) {                \
            type tile;                                       \
            memcpy(&tile, at + i * map->strides[1], sizeof tile); \
            tiles[i] = tile;                                 \
        }                                                    \
        return true;
    switch (map->format[1] ? 0 : map->format[0]) {
        WIDEN('B', unsigned char) WIDEN('h', short) WIDEN('i', int) WIDEN('l', long)
        WIDEN('q', long long)
    }
    return false;
}

static bool draw_map(const vc_surface *s, const vc_surface *sheet, const Py_buffer *map,
                     const double *at, int side, const style *how) {
    int64_t tiles[256];
    /* ctypes gives no strides, even when asked for them. */
    if (map->ndim != 2 || !map->strides || !read_tiles(map, 0, 0, 0, tiles)) return false;
    vc_box seen = vc_visible_cells(s, at[0], at[1], side, side, map->shape[1], map->shape[0]);
    for (int64_t row = seen.top; row < seen.bottom; row++)
        for (int64_t column = seen.left; column < seen.right; column += 256) {
            vc_box run = {column, row, vc_min(column + 256, seen.right), row + 1};
            read_tiles(map, row, column, run.right - column, tiles);
            vc_tilemap(s, sheet, at[0], at[1], side, side, run, tiles, how->transparent,
                       how->flags);
        }
    return true;
}

FAST(tilemap) {
    double v[3];
    style how = {.flags = 0};
    Py_buffer map;
    bool plain = count == 5 && sprite_for(self, args[0]) && numbers(args + 2, 3, v) && v[2] >= 1 &&
                 v[2] <= VC_MAX_SIDE && read_style(keywords, args + count, 1 << TRANSPARENT, &how);
    if (plain && PyObject_GetBuffer(args[1], &map, PyBUF_RECORDS_RO) == 0) {
        /* Only now, since getting a buffer can run Python code that binds them anew. */
        const vc_surface *s = surface_of(self), *sheet = surface_of(args[0]);
        /* A map that is a view of the surface must be copied before it is drawn over. */
        bool apart = (uintptr_t)map.buf - (uintptr_t)s->pixels >= (size_t)s->width * s->height;
        bool drawn = apart && draw_map(s, sheet, &map, v, (int)v[2], &how);
        PyBuffer_Release(&map);
        if (drawn) Py_RETURN_NONE;
    }
    PyErr_Clear();
    return GENERAL(tilemap);
}

static inline bool is_text_scale(double scale) { return scale >= 1 && scale <= VC_MAX_SIDE; }

/* Only ASCII, which needs no composing and has no look-alikes. */
static bool draw_text(PyObject *self, PyObject *text, const double *v, const style *how) {
    uint32_t codes[257];
    const vc_font *font = data_of(how->font, font_type);
    Py_ssize_t length = PyUnicode_GetLength(text), bytes;
    if (!font || length > 256 || !is_text_scale(how->scale[0]) || !is_text_scale(how->scale[1]))
        return false;
    const char *letters = PyUnicode_AsUTF8AndSize(text, &bytes);
    if (!letters || bytes != length) return PyErr_Clear(), false;
    for (Py_ssize_t i = 0; i < length; i++) codes[i + 1] = (uint8_t)letters[i];
    vc_text(surface_of(self), font, codes, (size_t)length, v[0], v[1], v[2], (int)how->scale[0],
            (int)how->scale[1], how->halves);
    return true;
}

FAST(text) {
    double v[3];
    style how = {.scale = {1, 1}, .font = count == 5 ? args[4] : Py_None};
    int allowed = 1 << SCALE | 1 << ALIGN | (count == 4) << FONT;
    if (!surface_of(self) || count < 4 || count > 5 || !PyUnicode_CheckExact(args[0]) ||
        !numbers(args + 1, 3, v) || !read_style(keywords, args + count, allowed, &how))
        return GENERAL(text);
    how.font = how.font == Py_None ? PyObject_GetAttr(self, names[OWN_FONT]) : Py_NewRef(how.font);
    if (!how.font) return NULL;
    bool drawn = draw_text(self, args[0], v, &how);
    Py_DECREF(how.font);
    return drawn ? Py_NewRef(Py_None) : GENERAL(text);
}

static bool draw_polygon(PyObject *self, PyObject *const *args, Py_ssize_t count, bool filled) {
    double xy[64][2], ink;
    Py_ssize_t corners = count == 2 && number(args[1], &ink) ? length_of(args[0]) : -1;
    if (!surface_of(self) || corners < 0 || corners > 64) return false;
    for (Py_ssize_t i = 0; i < corners; i++)
        if (!row_of_numbers(item_of(args[0], i), 2, xy[i])) return false;
    return vc_polygon(surface_of(self), xy, (size_t)corners, ink, filled);
}

FAST(polygon) {
    if (keywords || !draw_polygon(self, args, count, false)) return GENERAL(polygon);
    Py_RETURN_NONE;
}

FAST(fill_polygon) {
    if (keywords || !draw_polygon(self, args, count, true)) return GENERAL(fill_polygon);
    Py_RETURN_NONE;
}

FAST(get) {
    double v[2];
    if (!surface_of(self) || keywords || count != 2 || !numbers(args, 2, v)) return GENERAL(get);
    return PyLong_FromLong(vc_get(surface_of(self), v[0], v[1]));
}

/* An entry that takes so many numbers, which `call` finds in `v`. It may have defaults for all. */
#define WITH_DEFAULTS(name, arguments, call, optional, ...)                                   \
    FAST(name) {                                                                              \
        vc_surface *s = surface_of(self);                                                     \
        if (!s || keywords) return GENERAL(name);                                             \
        double v[arguments] = {__VA_ARGS__};                                                  \
        if (count == arguments ? !numbers(args, arguments, v) : count || !optional)           \
            return GENERAL(name);                                                             \
        call;                                                                                 \
        Py_RETURN_NONE;                                                                       \
    }
#define SHAPE(name, arguments, call) WITH_DEFAULTS(name, arguments, call, false, 0)

WITH_DEFAULTS(clip, 4, vc_set_clip(s, v[0], v[1], v[2], v[3]), true, 0, 0, s->width, s->height)
WITH_DEFAULTS(camera, 2, vc_set_camera(s, v[0], v[1]), true, 0)
WITH_DEFAULTS(clear, 1, vc_clear(s, v[0]), true, 0)
SHAPE(pixel, 3, vc_pixel(s, v[0], v[1], v[2]))
SHAPE(line, 5, vc_line(s, v[0], v[1], v[2], v[3], v[4]))
SHAPE(rect, 5, vc_rect(s, v[0], v[1], v[2], v[3], v[4]))
SHAPE(fill_rect, 5, vc_fill_rect(s, v[0], v[1], v[2], v[3], v[4], VC_OP_COPY))
SHAPE(circle, 4, vc_ellipse(s, v[0], v[1], v[2], v[2], v[3], 0))
SHAPE(fill_circle, 4, vc_ellipse(s, v[0], v[1], v[2], v[2], v[3], 1))
SHAPE(ellipse, 5, vc_ellipse(s, v[0], v[1], v[2], v[3], v[4], 0))
SHAPE(fill_ellipse, 5, vc_ellipse(s, v[0], v[1], v[2], v[3], v[4], 1))
SHAPE(triangle, 7, vc_triangle(s, v[0], v[1], v[2], v[3], v[4], v[5], v[6]))
SHAPE(fill_triangle, 7, vc_fill_triangle(s, v[0], v[1], v[2], v[3], v[4], v[5], v[6]))

#define METHOD(name) \
    {#name, (PyCFunction)(void (*)(void))fast_##name, METH_FASTCALL | METH_KEYWORDS, NULL},
static PyMethodDef entries[ENTRIES] = {EACH_ENTRY(METHOD)};

/* entry(cls, name, general, doc): a method for a subclass of BoundSurface. */
static PyObject *make_entry(PyObject *module, PyObject *args) {
    (void)module;
    PyTypeObject *type;
    PyObject *method;
    const char *name, *doc;
    if (!PyArg_ParseTuple(args, "O!sOs", &PyType_Type, &type, &name, &method, &doc)) return NULL;
    for (int i = 0; i < ENTRIES && PyType_IsSubtype(type, surface_type); i++) {
        if (strcmp(entries[i].ml_name, name)) continue;
        if (!general_methods[i]) {
            general_methods[i] = Py_NewRef(method);
            entries[i].ml_doc = strdup(doc);
        }
        return PyDescr_NewMethod(type, &entries[i]);
    }
    return PyErr_Format(PyExc_TypeError, "there is no direct entry for %s", name);
}

static PyObject *bind(PyObject *self, PyObject *address) {
    ((Bound *)self)->data = PyLong_AsVoidPtr(address);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyMethodDef bound_methods[] = {{"_bind", bind, METH_O, NULL}, {0}};
static PyType_Slot bound_slots[] = {{Py_tp_methods, bound_methods}, {0}};
static PyMethodDef functions[] = {{"entry", make_entry, METH_VARARGS, NULL}, {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_direct", .m_size = -1,
                                 .m_methods = functions};

static PyTypeObject *add_type(PyObject *module, const char *name) {
    unsigned flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE;
    PyObject *type = PyType_FromSpec(&(PyType_Spec){name, sizeof(Bound), 0, flags, bound_slots});
    return type && PyModule_AddType(module, (PyTypeObject *)type) == 0 ? (PyTypeObject *)type : NULL;
}

PyMODINIT_FUNC PyInit__direct(void) {
    for (int i = 0; i < NAMES; i++)
        if (!(names[i] = PyUnicode_InternFromString(spellings[i]))) return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && !((surface_type = add_type(module, "vconsole.native._direct.BoundSurface")) &&
                    (font_type = add_type(module, "vconsole.native._direct.BoundFont"))))
        Py_CLEAR(module);
    return module;
}
