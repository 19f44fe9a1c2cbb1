use image::RgbImage;
use serde_json::json;

use super::*;
use crate::cabinet::Launch;
use crate::screens::ScreenId;
use crate::stored::Game;

#[test]
fn a_dropped_picture_opens_over_a_game_but_not_in_a_kiosk() {
    let folder = tempfile::tempdir().unwrap();
    let (feed, launch) = (Feed::default(), || Launch::plain(ScreenId::Game(Game::Mancala)));
    let after_drop = |cabinet: &mut Cabinet, name: &str, (w, h)| {
        let path = folder.path().join(name);
        RgbImage::new(w, h).save(&path).unwrap();
        assert!(Feed::takes(&path));
        feed.open_dropped(&path, cabinet);
        cabinet.picture().state()
    };
    let mut kiosk = Cabinet::new(Launch { kiosk: true, ..launch() });
    assert_eq!(after_drop(&mut kiosk, "a.png", (240, 135))["screen"], "mancala");

    let mut cabinet = Cabinet::new(launch());
    let refused = after_drop(&mut cabinet, "odd.png", (700, 400));
    assert_eq!(refused["screen"], "mancala");
    assert!(refused["notice"].as_str().unwrap().contains("odd.png: it is 700x400"));
    assert_eq!(after_drop(&mut cabinet, "a.png", (240, 135))["file"], "a.png");
    let second = after_drop(&mut cabinet, "b.BMP", (320, 170));
    assert_eq!((&second["page"], &second["size"]), (&json!([2, 2]), &json!([320, 170])));
}
