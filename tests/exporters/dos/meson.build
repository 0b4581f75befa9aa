test_programs += [
  {
    'source': 'exporters/dos/test-frames.c',
    'uses': [test_tours],
    'helpers': [dosbox_driver, frame_tests],
    'suite': 'display',
  },
  {'source': 'exporters/dos/test-folder.c', 'uses': [test_tours, exporters], 'helpers': dos_sound_scene},
  {
    'source': 'exporters/dos/test-player.c',
    'uses': [test_tours, exporters],
    'helpers': [dosbox_driver, dos_sound_scene],
    'suite': 'display',
  },
  {
    'source': 'exporters/dos/test-cards.c',
    'uses': [test_tours, exporters],
    'helpers': dosbox_driver,
    'runs': [blitloom],
    'suite': 'display',
  },
  {
    'source': 'exporters/dos/test-sound.c',
    'uses': [test_tours, test_sound],
    'helpers': [dosbox_driver, dos_sound_scene, files('../../../exporters/dos/player/sound/blaster-setting.c')],
    'runs': [blitloom],
    'suite': 'display',
  },
  {
    'source': 'exporters/dos/test-loading.c',
    'uses': [test_tours, exporters],
    'helpers': dosbox_driver,
    'runs': [blitloom],
    'suite': 'display',
  },
  {'source': 'exporters/dos/test-dosbox.c', 'uses': [test_tours], 'runs': [blitloom], 'suite': 'manual'},
  {
    'source': 'exporters/dos/test-game.c',
    'uses': [test_tours, exporters, preview],
    'helpers': dosbox_driver,
    'runs': [blitloom],
    'suite': 'display',
  },
]
