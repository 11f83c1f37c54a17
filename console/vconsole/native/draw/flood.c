/* Flood fill, a run of pixels at a time. */
#include <stdlib.h>

#include "blocks.h"

/* A run that has been filled, and whose neighbours above and below have not been looked at. */
typedef struct {
    uint16_t y, first, last;
} run;

typedef struct {
    run *runs;
    size_t count, room;
} pending;

/* Fills the run of `old` through (x, y) and notes it. False if memory ran out. */
static bool fill_through(const vc_surface *s, pending *stack, int64_t x, int64_t y, uint8_t old,
                         uint8_t ink) {
    if (stack->count == stack->room) {
        size_t room = 2 * stack->room + 256;
        run *more = realloc(stack->runs, room * sizeof *more);
        if (!more) return false;
        stack->runs = more;
        stack->room = room;
    }
    uint8_t *row = vc_at(s, 0, y);
    int64_t first = x, last = x;
    while (first > s->clip.left && row[first - 1] == old) first--;
    while (last + 1 < s->clip.right && row[last + 1] == old) last++;
    memset(row + first, ink, (size_t)(last - first + 1));
    stack->runs[stack->count++] = (run){(uint16_t)y, (uint16_t)first, (uint16_t)last};
    return true;
}

int vc_flood_fill(const vc_surface *s, double x, double y, double new_ink) {
    vc_point start;
    if (!vc_place(s, x, y, &start) || !vc_contains(s->clip, start) || isnan(new_ink)) return 1;
    uint8_t old = *vc_at(s, start.x, start.y), ink = vc_ink(new_ink);
    if (old == ink) return 1;
    pending stack = {0};
    bool going = fill_through(s, &stack, start.x, start.y, old, ink);
    while (going && stack.count) {
        run done = stack.runs[--stack.count];
        for (int64_t row = done.y - 1; row <= done.y + 1; row += 2) {
            if (row < s->clip.top || row >= s->clip.bottom) continue;
            uint8_t *at = vc_at(s, done.first, row), *end = vc_at(s, done.last + 1, row);
            while (going && (at = memchr(at, old, (size_t)(end - at))))
                going = fill_through(s, &stack, at - vc_at(s, 0, row), row, old, ink);
        }
    }
    free(stack.runs);
    return going;
}
