# Pulumi's generator does not escape a deprecation message, and this field's would end its comment.
api: scribbles
resources:
  Note:
    fields:
      old: {deprecated: Use ink.}
