/* pithead.h: a screen and a keyboard for firmware that is built for a PC.
 *
 *     for (;;) {
 *         for (pithead_event event; pithead_poll(&event);) handle(event);
 *         draw(pixels);
 *         pithead_frame(pixels, 240, 135);
 *         rest();
 *     }
 *
 * Start the program with `pithead device run -- ./firmware`. Without Pithead, both calls do nothing.
 * This is C99, which C++ can include too, in any number of files. There is nothing to link.
 * Make both calls from one thread.
 */
#ifndef PITHEAD_H
#define PITHEAD_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `key` is a letter in lower case, a digit, a sign, or one of Space, Return, Escape, Tab, Backspace,
 * Delete, Home, End, Up, Down, Left, Right, Shift, Ctrl, Alt, Fn, Opt and GO. No key repeats. */
typedef struct {
    int down;
    char key[16];
} pithead_event;

/* The rest of the file, up to the two calls, is not for you to use. */
typedef struct {
    int has_started;
    FILE *screen, *keys;
    unsigned long keys_read;
    /* The part of a key's line that has come so far. */
    char line[32];
    size_t length;
} pithead_link;

/* The linker keeps one of these, however many files include the header. */
extern pithead_link pithead_shared_link;
#ifdef _WIN32
__declspec(selectany)
#else
__attribute__((weak))
#endif
pithead_link pithead_shared_link = {0, NULL, NULL, 0, {0}, 0};

static inline pithead_link *pithead_start(void) {
    pithead_link *link = &pithead_shared_link;
    if (!link->has_started) {
        const char *screen = getenv("PITHEAD_SCREEN"), *keys = getenv("PITHEAD_KEYS");
        link->has_started = 1;
        link->keys = keys ? fopen(keys, "rb") : NULL;
        link->screen = screen && link->keys ? fopen(screen, "wb") : NULL;
    }
    return link;
}

/* Gives 1 and the next press or release of a key, or 0 if there is none. It never waits. */
static inline int pithead_poll(pithead_event *event) {
    pithead_link *link = pithead_start();
    int letter;
    if (!link->keys) return 0;
    while ((letter = getc(link->keys)) != EOF) {
        if (letter == '\n') {
            char word[8] = "";
            link->line[link->length] = '\0';
            link->length = 0;
            link->keys_read++;
            if (sscanf(link->line, "%7s %15s", word, event->key) != 2) continue;
            event->down = strcmp(word, "keydown") == 0;
            return 1;
        }
        if (link->length + 1 < sizeof link->line) link->line[link->length++] = (char)letter;
    }
    /* The file grows, so its end is never final. Under Wine, `clearerr` would not forget it. */
    fseek(link->keys, 0, SEEK_CUR);
    return 0;
}

/* Shows `pixels`: RGB565 in the machine's own byte order, a row at a time from the top left.
 * Call it on every turn of your loop, after the keys are read, even if nothing has changed. */
static inline void pithead_frame(const uint16_t *pixels, int width, int height) {
    pithead_link *link = pithead_start();
    if (!link->screen || width <= 0 || height <= 0) return;
    fprintf(link->screen, "frame %d %d %lu\n", width, height, link->keys_read);
    fwrite(pixels, sizeof *pixels, (size_t)width * (size_t)height, link->screen);
    /* Pithead has gone, and the program ends with it. */
    if (fflush(link->screen) != 0 || ferror(link->screen)) exit(0);
}

#ifdef __cplusplus
}
#endif

#endif
