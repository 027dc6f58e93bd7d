version: 1
package: turnstile
sources: [openapi.yaml]
emit: [model]
