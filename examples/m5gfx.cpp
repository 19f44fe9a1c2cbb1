// Shows an M5GFX canvas in Pithead. Call `show` where the device would call `pushSprite`.
// Plain `uint16_t` pixels would come out of `readRect` with their bytes swapped, so it asks for `rgb565_t`.

#include <M5GFX.h>
#include <vector>
#include "pithead.h"

void show(M5Canvas &canvas) {
    int width = canvas.width(), height = canvas.height();
    std::vector<uint16_t> pixels(width * height);
    canvas.readRect(0, 0, width, height, (lgfx::rgb565_t *)pixels.data());
    pithead_frame(pixels.data(), width, height);
}
