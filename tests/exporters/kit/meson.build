test_programs += [
  {
    'source': 'exporters/kit/test-kit.c',
    'uses': [test_tours, exporters],
    'helpers': [fs_uae_driver, dosbox_driver],
    'runs': [blitloom],
    'suite': 'display',
  },
]
