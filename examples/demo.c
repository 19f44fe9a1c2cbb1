/* Moves a square with the arrows. docs/preview.md says how to run it. */
#include <unistd.h>
#include "pithead.h"

int main(void) {
    static uint16_t screen[135][240];
    int left = 110, top = 60;
    for (;;) {
        for (pithead_event event; pithead_poll(&event);) {
            if (!event.down) continue;
            if (!strcmp(event.key, "Left")) left -= 10;
            if (!strcmp(event.key, "Right")) left += 10;
            if (!strcmp(event.key, "Up")) top -= 10;
            if (!strcmp(event.key, "Down")) top += 10;
        }
        for (int y = 0; y < 135; y++)
            for (int x = 0; x < 240; x++) {
                int inside = x >= left && x < left + 20 && y >= top && y < top + 20;
                screen[y][x] = inside ? 0xFD20 : 0x0010;
            }
        pithead_frame(&screen[0][0], 240, 135);
        usleep(16000);
    }
}
