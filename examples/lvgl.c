/* Gives LVGL a display and a keypad in Pithead. Call `connect_pithead` after `lv_init`, and then
   `turn` in your loop. The keys go to the widgets of the default group. */

#include "lvgl.h"
#include "pithead.h"

static LV_ATTRIBUTE_MEM_ALIGN uint16_t pixels[240 * 135];

static void flush(lv_display_t *display, const lv_area_t *area, uint8_t *map) {
    lv_display_flush_ready(display);
}

static void read_key(lv_indev_t *keypad, lv_indev_data_t *data) {
    static const struct { const char *name; uint32_t key; } named[] = {
        {"Return", LV_KEY_ENTER}, {"Escape", LV_KEY_ESC}, {"Tab", LV_KEY_NEXT}, {"Space", ' '},
        {"Backspace", LV_KEY_BACKSPACE}, {"Up", LV_KEY_UP}, {"Down", LV_KEY_DOWN},
        {"Left", LV_KEY_LEFT}, {"Right", LV_KEY_RIGHT},
    };
    static uint32_t key;
    static lv_indev_state_t state;
    pithead_event event;
    if ((data->continue_reading = pithead_poll(&event))) {
        uint32_t found = event.key[1] ? 0 : event.key[0];
        for (size_t i = 0; i < sizeof named / sizeof *named; i++)
            if (!strcmp(event.key, named[i].name)) found = named[i].key;
        if (found) key = found, state = event.down ? LV_INDEV_STATE_PRESSED : LV_INDEV_STATE_RELEASED;
    }
    data->key = key;
    data->state = state;
}

void connect_pithead(void) {
    lv_display_t *display = lv_display_create(240, 135);
    lv_display_set_color_format(display, LV_COLOR_FORMAT_RGB565);
    lv_display_set_buffers(display, pixels, NULL, sizeof pixels, LV_DISPLAY_RENDER_MODE_DIRECT);
    lv_display_set_flush_cb(display, flush);
    lv_indev_t *keypad = lv_indev_create();
    lv_indev_set_type(keypad, LV_INDEV_TYPE_KEYPAD);
    lv_indev_set_read_cb(keypad, read_key);
    lv_group_set_default(lv_group_create());
    lv_indev_set_group(keypad, lv_group_get_default());
}

/* Sleep for `ms` between two turns. */
void turn(uint32_t ms) {
    lv_tick_inc(ms);
    lv_timer_handler();
    lv_refr_now(NULL); /* So that the frame shows every key that has been read. */
    pithead_frame(pixels, 240, 135);
}
