/* Moves a square with the arrows. docs/preview.md says how to run it. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int left = 110, top = 60;
    char line[64];
    for (;;) {
        for (int y = 0; y < 135; y++)
            for (int x = 0; x < 240; x++) {
                int inside = x >= left && x < left + 20 && y >= top && y < top + 20;
                unsigned colour = inside ? 0xFD20 : 0x0010;
                putchar(colour >> 8);
                putchar(colour & 0xFF);
            }
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) return 0;
        if (!strcmp(line, "keydown Left\n")) left -= 10;
        if (!strcmp(line, "keydown Right\n")) left += 10;
        if (!strcmp(line, "keydown Up\n")) top -= 10;
        if (!strcmp(line, "keydown Down\n")) top += 10;
    }
}
