version: 1
api: dlp

resources:
  "*StoredInfoType":
    # The mask's paths start within config. Each call makes a version, and a large dictionary's
    # takes time to be ready, so that goes last.
    update: none
    updates:
      - {method: patch, args: {config.displayName: config.displayName, updateMask: {value: displayName}}}
      - {method: patch, args: {config.description: config.description, updateMask: {value: description}}}
      - {method: patch, args: {config.dictionary: config.dictionary, updateMask: {value: dictionary}}}
      - {method: patch, args: {config.regex: config.regex, updateMask: {value: regex}}}
      - {method: patch, args: {config.largeCustomDictionary: config.largeCustomDictionary, updateMask: {value: largeCustomDictionary}}}
