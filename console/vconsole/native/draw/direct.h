/* Reads the arguments of a direct entry. Each reader is false or NULL for anything but the plain
   case, and then raises nothing: the Python method takes over. */
#ifndef Py_LIMITED_API
#define Py_LIMITED_API 0x030B0000
#endif
#include <Python.h>

#include "blocks.h"

typedef struct {
    PyObject_HEAD
    void *data; /* a vc_surface or a vc_font, owned by the Python object; NULL until it is bound */
} Bound;

static PyTypeObject *surface_type, *font_type;

static inline void *data_of(PyObject *object, PyTypeObject *type) {
    return PyType_IsSubtype(Py_TYPE(object), type) ? ((Bound *)object)->data : NULL;
}

static inline vc_surface *surface_of(PyObject *self) { return ((Bound *)self)->data; }

/* NULL unless both are bound surfaces, and not the same one. */
static inline const vc_surface *sprite_for(PyObject *self, PyObject *sprite) {
    return sprite != self && surface_of(self) ? data_of(sprite, surface_type) : NULL;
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

/* The length of a tuple or a list, or -1. */
static inline Py_ssize_t length_of(PyObject *items) {
    return PyTuple_CheckExact(items) || PyList_CheckExact(items) ? Py_SIZE(items) : -1;
}

static inline PyObject *item_of(PyObject *items, Py_ssize_t index) {
    return PyTuple_CheckExact(items) ? PyTuple_GetItem(items, index) : PyList_GetItem(items, index);
}

static inline bool row_of_numbers(PyObject *items, int count, double *values) {
    if (length_of(items) != count) return false;
    for (int i = 0; i < count; i++)
        if (!number(item_of(items, i), values + i)) return false;
    return true;
}

static inline const uint8_t *whole_table(PyObject *table) {
    bool whole = PyBytes_CheckExact(table) && Py_SIZE(table) == 256;
    return whole ? (const uint8_t *)PyBytes_AsString(table) : NULL;
}

/* Names written in source code are interned, so they can be told apart by address. */
enum { AREA, FLIP_X, FLIP_Y, SCALE, ANGLE, REMAP, TRANSPARENT, ALIGN, FONT, KEYWORDS };
enum { LEFT = KEYWORDS, CENTER, RIGHT, OWN_FONT, NAMES };
static const char *const spellings[NAMES] = {
    "area",  "flip_x", "flip_y", "scale",  "angle", "remap", "transparent",
    "align", "font",   "left",   "center", "right", "_font",
};
static PyObject *names[NAMES];

typedef struct {
    double area[4], scale[2], angle, transparent;
    const uint8_t *table;
    PyObject *font;
    int flags, halves;
} style;

static bool read_keyword(int keyword, PyObject *value, style *out) {
    switch (keyword) {
    case AREA: return value == Py_None || row_of_numbers(value, 4, out->area);
    case FLIP_X:
    case FLIP_Y:
        if (value == Py_True) out->flags |= keyword == FLIP_X ? VC_FLIP_X : VC_FLIP_Y;
        return PyBool_Check(value);
    case SCALE:
        if (!number(value, out->scale)) return row_of_numbers(value, 2, out->scale);
        out->scale[1] = out->scale[0];
        return true;
    case ANGLE: return number(value, &out->angle);
    case REMAP: return value == Py_None || (out->table = whole_table(value));
    case TRANSPARENT:
        if (value == Py_None) out->flags |= VC_OPAQUE;
        return value == Py_None || number(value, &out->transparent);
    case ALIGN:
        out->halves = (value == names[CENTER]) + 2 * (value == names[RIGHT]);
        return out->halves || value == names[LEFT];
    default: out->font = value; return true;
    }
}

/* `allowed` has a bit for each keyword that the call takes. */
static inline bool read_style(PyObject *keywords, PyObject *const *values, int allowed, style *out) {
    for (Py_ssize_t i = 0; keywords && i < Py_SIZE(keywords); i++) {
        PyObject *name = PyTuple_GetItem(keywords, i);
        int keyword = 0;
        while (keyword < KEYWORDS && names[keyword] != name) keyword++;
        if (!(allowed >> keyword & 1) || !read_keyword(keyword, values[i], out)) return false;
    }
    return true;
}
