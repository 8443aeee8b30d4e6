"""The languages of `import 'replyfit'`."""

BUILT_IN = ["en", "de", "es", "fr", "he", "it", "ja", "nl", "pt", "ru", "zh", "zh-hant"]
