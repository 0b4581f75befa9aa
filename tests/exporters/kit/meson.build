test_programs += [
  {
    'source': 'exporters/kit/test-goals.c',
    'uses': [test_tours, exporters, dependency('json-glib-1.0', include_type: 'system')],
    'helpers': [fs_uae_driver, shell_disk, dosbox_driver, files('../web/chromium-driver.c')],
    'runs': [blitloom],
    'suite': 'display',
  },
  {
    'source': 'exporters/kit/test-kit.c',
    'uses': [test_tours, exporters],
    'helpers': [fs_uae_driver, dosbox_driver, files('yard.c')],
    'runs': [blitloom],
    'suite': 'display',
  },
  {
    'source': 'exporters/kit/test-sound.c',
    'uses': [test_tours, test_sound],
    'helpers': [fs_uae_driver, dosbox_driver],
    'runs': [blitloom, openal_tap],
    'suite': 'display',
  },
]

test_programs += [
  {
    'source': 'exporters/kit/test-example.c',
    'uses': [test_tours, exporters, dependency('json-glib-1.0', include_type: 'system')],
    'helpers': [fs_uae_driver, dosbox_driver, files('../web/chromium-driver.c')],
    'runs': [blitloom],
    'suite': 'display',
  },
  {'source': 'exporters/kit/test-format.c', 'uses': [engine], 'helpers': files('../../../exporters/kit/player/format.c')},
]
