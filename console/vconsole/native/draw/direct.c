/* Direct entries from Python for the calls that a frame makes by the thousand.

   An entry takes plain ints and floats and the usual keywords straight to a kernel. Anything else,
   every mistake included, goes to the Python method of the same name, which defines the call.
   This is a second module in cffi's library. */
#ifndef Py_LIMITED_API
#define Py_LIMITED_API 0x030B0000
#endif
#include <Python.h>

#include "blocks.h"

#define FAST(name)                                                                    \
    static PyObject *name(PyObject *self, PyObject *const *args, Py_ssize_t count, \
                          PyObject *keywords)

typedef struct {
    PyObject_HEAD
    const vc_surface *surface; /* owned by the Python object; NULL until it is bound */
} Bound;

enum {
    BLIT,
    SHADE,
    TILEMAP,
    PIXEL,
    LINE,
    RECT,
    FILL_RECT,
    CIRCLE,
    FILL_CIRCLE,
    FILL_TRIANGLE,
    ENTRIES
};
enum { AREA, FLIP_X, FLIP_Y, REMAP, TRANSPARENT, KEYWORDS };

static PyTypeObject *bound_type;
static PyObject *general_methods[ENTRIES], *keyword_names[KEYWORDS];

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

static inline bool number(PyObject *object, double *value) {
    if (PyLong_CheckExact(object)) {
        int overflow;
        *value = (double)PyLong_AsLongAndOverflow(object, &overflow);
        return !overflow;
    }
    if (!PyFloat_CheckExact(object)) return false;
    *value = PyFloat_AsDouble(object);
    return true;
}

static inline bool numbers(PyObject *const *objects, int count, double *values) {
    for (int i = 0; i < count; i++)
        if (!number(objects[i], values + i)) return false;
    return true;
}

static inline const vc_surface *surface_of(PyObject *self) { return ((Bound *)self)->surface; }

/* NULL unless both are bound surfaces, and not the same one. */
static inline const vc_surface *sprite_for(PyObject *self, PyObject *sprite) {
    PyTypeObject *type = Py_TYPE(sprite);
    bool usable = sprite != self && surface_of(self) && PyType_IsSubtype(type, bound_type);
    return usable ? surface_of(sprite) : NULL;
}

static inline const uint8_t *whole_table(PyObject *table) {
    bool whole = PyBytes_CheckExact(table) && Py_SIZE(table) == 256;
    return whole ? (const uint8_t *)PyBytes_AsString(table) : NULL;
}

typedef struct {
    double area[4], transparent;
    const uint8_t *table;
    int flags;
} style;

/* Keywords written in source code are interned, so they can be told apart by address. */
static bool read_keyword(PyObject *name, PyObject *value, style *out) {
    if (name == keyword_names[AREA]) {
        if (!PyTuple_CheckExact(value) || Py_SIZE(value) != 4) return value == Py_None;
        for (int i = 0; i < 4; i++)
            if (!number(PyTuple_GetItem(value, i), out->area + i)) return false;
        return true;
    }
    if (name == keyword_names[FLIP_X] || name == keyword_names[FLIP_Y]) {
        if (value == Py_True) out->flags |= name == keyword_names[FLIP_X] ? VC_FLIP_X : VC_FLIP_Y;
        return PyBool_Check(value);
    }
    if (name == keyword_names[REMAP]) return value == Py_None || (out->table = whole_table(value));
    if (name != keyword_names[TRANSPARENT]) return false;
    if (value == Py_None) out->flags |= VC_OPAQUE;
    return value == Py_None || number(value, &out->transparent);
}

FAST(blit) {
    const vc_surface *sprite = count == 3 ? sprite_for(self, args[0]) : NULL;
    double at[2];
    if (!sprite || !numbers(args + 1, 2, at)) return general(BLIT, self, args, count, keywords);
    if (!keywords) {
        vc_blit(surface_of(self), sprite, at[0], at[1]);
        Py_RETURN_NONE;
    }
    style s = {{0, 0, sprite->width, sprite->height}, 0, NULL, 0};
    for (Py_ssize_t i = 0; i < Py_SIZE(keywords); i++)
        if (!read_keyword(PyTuple_GetItem(keywords, i), args[count + i], &s))
            return general(BLIT, self, args, count, keywords);
    vc_blit_area(surface_of(self), sprite, at[0], at[1], s.area[0], s.area[1], s.area[2], s.area[3],
                 1, 1, s.table, s.transparent, s.flags, VC_OP_COPY);
    Py_RETURN_NONE;
}

FAST(shade) {
    const vc_surface *sprite = count == 4 && !keywords ? sprite_for(self, args[0]) : NULL;
    const uint8_t *table = sprite ? whole_table(args[3]) : NULL;
    double at[2];
    if (!table || !numbers(args + 1, 2, at)) return general(SHADE, self, args, count, keywords);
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
    style how = {{0}, 0, NULL, 0};
    Py_buffer map;
    bool plain = count == 5 && sprite_for(self, args[0]) && numbers(args + 2, 3, v) && v[2] >= 1 && v[2] <= VC_MAX_SIDE;
    if (plain && keywords)
        plain = Py_SIZE(keywords) == 1 &&
                PyTuple_GetItem(keywords, 0) == keyword_names[TRANSPARENT] &&
                read_keyword(keyword_names[TRANSPARENT], args[count], &how);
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
    return general(TILEMAP, self, args, count, keywords);
}

/* An entry that takes so many numbers, which `call` finds in `v`. */
#define SHAPE(name, entry, arguments, call)                                        \
    FAST(name) {                                                                   \
        const vc_surface *s = surface_of(self);                                    \
        double v[arguments];                                                       \
        if (!s || keywords || count != arguments || !numbers(args, arguments, v)) \
            return general(entry, self, args, count, keywords);                    \
        call;                                                                      \
        Py_RETURN_NONE;                                                            \
    }

SHAPE(pixel, PIXEL, 3, vc_pixel(s, v[0], v[1], v[2]))
SHAPE(line, LINE, 5, vc_line(s, v[0], v[1], v[2], v[3], v[4]))
SHAPE(rect, RECT, 5, vc_rect(s, v[0], v[1], v[2], v[3], v[4]))
SHAPE(fill_rect, FILL_RECT, 5, vc_fill_rect(s, v[0], v[1], v[2], v[3], v[4], VC_OP_COPY))
SHAPE(circle, CIRCLE, 4, vc_ellipse(s, v[0], v[1], v[2], v[2], v[3], 0))
SHAPE(fill_circle, FILL_CIRCLE, 4, vc_ellipse(s, v[0], v[1], v[2], v[2], v[3], 1))
SHAPE(fill_triangle, FILL_TRIANGLE, 7,
      vc_fill_triangle(s, v[0], v[1], v[2], v[3], v[4], v[5], v[6]))

#define ENTRY(name) {#name, (PyCFunction)(void (*)(void))name, METH_FASTCALL | METH_KEYWORDS, NULL}
static PyMethodDef entries[ENTRIES] = {
    [BLIT] = ENTRY(blit),
    [SHADE] = ENTRY(shade),
    [TILEMAP] = ENTRY(tilemap),
    [PIXEL] = ENTRY(pixel),
    [LINE] = ENTRY(line),
    [RECT] = ENTRY(rect),
    [FILL_RECT] = ENTRY(fill_rect),
    [CIRCLE] = ENTRY(circle),
    [FILL_CIRCLE] = ENTRY(fill_circle),
    [FILL_TRIANGLE] = ENTRY(fill_triangle),
};

/* entry(cls, name, general, doc): a method for a subclass of Bound. */
static PyObject *make_entry(PyObject *module, PyObject *args) {
    (void)module;
    PyTypeObject *type;
    PyObject *method;
    const char *name, *doc;
    if (!PyArg_ParseTuple(args, "O!sOs", &PyType_Type, &type, &name, &method, &doc)) return NULL;
    for (int i = 0; i < ENTRIES && PyType_IsSubtype(type, bound_type); i++) {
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
    ((Bound *)self)->surface = PyLong_AsVoidPtr(address);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyMethodDef bound_methods[] = {{"_bind", bind, METH_O, NULL}, {0}};
static PyType_Slot bound_slots[] = {{Py_tp_methods, bound_methods}, {0}};
static PyType_Spec bound_spec = {"vconsole.native._direct.Bound", sizeof(Bound), 0,
                                 Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, bound_slots};
static PyMethodDef functions[] = {{"entry", make_entry, METH_VARARGS, NULL}, {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_direct", .m_size = -1,
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__direct(void) {
    const char *names[KEYWORDS] = {"area", "flip_x", "flip_y", "remap", "transparent"};
    for (int i = 0; i < KEYWORDS; i++)
        if (!(keyword_names[i] = PyUnicode_InternFromString(names[i]))) return NULL;
    if (!(bound_type = (PyTypeObject *)PyType_FromSpec(&bound_spec))) return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, bound_type) < 0) Py_CLEAR(module);
    return module;
}
