test_programs += [
  {
    'source': 'exporters/web/test-browser.c',
    'uses': [test_tours, exporters, preview, dependency('json-glib-1.0', include_type: 'system')],
    'helpers': [files('chromium-driver.c'), saving_game],
    'runs': [blitloom],
    'suite': 'manual',
  },
  {'source': 'exporters/web/test-folder.c', 'uses': [exporters, preview], 'runs': [blitloom]},
]
