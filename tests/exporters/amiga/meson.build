test_programs += [
  {
    'source': 'exporters/amiga/test-frames.c',
    'uses': [test_tours],
    'helpers': [fs_uae_driver, frame_tests],
    'suite': 'display',
  },
  {
    'source': 'exporters/amiga/test-line-scroll.c',
    'uses': [test_tours, exporters],
    'runs': [blitloom],
    'helpers': fs_uae_driver,
    'suite': 'display',
  },
  {'source': 'exporters/amiga/test-disk.c', 'uses': [exporters]},
  {
    'source': 'exporters/amiga/test-player.c',
    'uses': [test_tours, exporters],
    'helpers': fs_uae_driver,
    'suite': 'display',
  },
  {
    'source': 'exporters/amiga/test-program.c',
    'uses': [test_tours, exporters],
    'runs': [blitloom],
    'helpers': [fs_uae_driver, shell_disk],
    'suite': 'display',
  },
  {
    'source': 'exporters/amiga/test-border.c',
    'uses': [test_tours, exporters, preview],
    'helpers': fs_uae_driver,
    'suite': 'display',
  },
  {
    'source': 'exporters/amiga/test-game.c',
    'uses': [test_tours, exporters, preview],
    'runs': [blitloom],
    'helpers': fs_uae_driver,
    'suite': 'display',
  },
  {
    'source': 'exporters/amiga/test-sound.c',
    'uses': [test_tours, test_sound],
    'runs': [openal_tap],
    'helpers': [fs_uae_driver, shell_disk],
    'suite': 'display',
  },
]
