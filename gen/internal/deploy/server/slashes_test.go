package server_test

import "testing"

func TestAParameterThatIsAPathKeepsItsSlashes(t *testing.T) {
	lock := newStack(t, openAPIText(`{openapi: 3.0.3, info: {title: Relay, version: '1'}, paths: {
    '/{scope}/locks/{name}': {parameters: [{name: scope, in: path, x-ms-skip-url-encoding: true}], delete: {},
      get: {responses: {200: `+carrying(withURL)+`}}, `+writing("put", withURL)+`}}}`)).resource("Lock")
	lock.up(`{"scope":"groups/g","lock":"l","url":"a"}`, `PUT groups/g/locks/l {"url":"a"} => {}`,
		`GET groups/g/locks/l => {"url":"a"}`)
	lock.wantID("groups/g/locks/l")
}
