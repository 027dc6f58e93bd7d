package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const secured = `
openapi: 3.0.3
info: {title: Test, version: '1'}
security: [{user: []}]
paths:
  /usual: {get: {responses: &ok {'200': {content: {application/json: {schema: {properties: {a: {type: string}}}}}}}}}
  /open: {get: {security: [], responses: *ok}}
  /keyed: {get: {security: [{key: [], signed: []}], responses: *ok}}
  /admin: {get: {security: [{admin: []}], responses: *ok}}
  /guest: {get: {security: [{visitor: []}], parameters: [{name: X-Key, in: header}], responses: *ok}}
  /slip: {get: {security: [{partner: []}], responses: *ok}}
  /reading: {get: {security: [{robot: [read]}, {user: []}], responses: *ok}}
  /writing: {get: {security: [{robot: [read, write]}, {user: []}], responses: *ok}}
components:
  securitySchemes:
    user: {type: http, scheme: bearer}
    admin: {type: http, scheme: bearer}
    key: {type: apiKey, in: header, name: X-Key}
    visitor: {type: apiKey, in: header, name: X-Key}
    signed: {type: apiKey, in: query, name: sig}
    robot: {type: oauth2, flows: {clientCredentials: {tokenUrl: 'TOKENS', scopes: {}}}}
`

// wantCredentials calls a function, and checks the Authorization and the key of its last request.
func (s *stack) wantCredentials(function, want string, requests ...string) {
	s.t.Helper()
	got := ""
	s.onRequest = func(r *http.Request) { got = r.Header.Get("Authorization") + "|" + r.Header.Get("X-Key") }
	if _, err := s.invoke(function, `{}`, requests...); err != nil || got != want {
		s.t.Errorf("%s sent %q, %v, want %q", function, got, err, want)
	}
}

func TestAnOperationGetsOnlyTheCredentialsThatItNames(t *testing.T) {
	s := newStack(t, openAPIText(secured))
	s.restart(nil, `{"token":"u","tokenAdmin":"a","apiKey":"k","apiKeyVisitor":"g","apiKeySig":"s"}`)
	s.wantCredentials("getUsual", "Bearer u|", `GET usual => {}`)
	s.wantCredentials("getOpen", "|", `GET open => {}`)
	s.wantCredentials("getKeyed", "|k", `GET keyed?sig=s => {}`)
	s.wantCredentials("getAdmin", "Bearer a|", `GET admin => {}`)
	s.wantCredentials("getGuest", "|g", `GET guest => {}`)
	s.wantCredentials("getSlip", "|", `GET slip => {}`)

	s.restart(nil, `{"token":"u","apiKey":"k"}`)
	s.wantCredentials("getGuest", "|", `GET guest => {}`)
	s.wantCredentials("getAdmin", "|", `GET admin => {}`)
	s.wantCredentials("getReading", "Bearer u|", `GET reading => {}`)
	s.restart(nil, `{"tokenAdmin":"a"}`)
	s.wantCredentials("getUsual", "|", `GET usual => {}`)
}

// tokenService numbers its tokens, and puts their scopes in them.
func tokenService(t *testing.T, lifetime *int) string {
	issued := 0
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch id, secret, _ := r.BasicAuth(); {
		case r.URL.Path == "/moved":
			http.Redirect(w, r, "/", http.StatusTemporaryRedirect)
		case id != "me" || secret != "hush" || r.FormValue("grant_type") != "client_credentials":
			w.WriteHeader(http.StatusUnauthorized)
			fmt.Fprint(w, `{"error":"invalid_client"}`)
		default:
			issued++
			fmt.Fprintf(w, `{"access_token":"%d %s","expires_in":%d}`, issued, r.FormValue("scope"), *lifetime)
		}
	}))
	t.Cleanup(service.Close)
	return service.URL
}

func TestAClientGetsTokensAndRenewsThem(t *testing.T) {
	lifetime := 3600
	s := newStack(t, openAPIText(strings.Replace(secured, "TOKENS", tokenService(t, &lifetime), 1)))
	s.restart(nil, `{"clientId":"me","clientSecret":"hush"}`)
	s.wantCredentials("getUsual", "|", `GET usual => {}`)
	s.wantCredentials("getReading", "Bearer 1 read|", `GET reading => {}`)
	s.wantCredentials("getWriting", "Bearer 2 read write|", `GET writing => {}`)
	s.wantCredentials("getReading", "Bearer 1 read|", `GET reading => {}`)

	lifetime = 1 // which counts as about to expire
	s.wantCredentials("getReading", "Bearer 3 read|", `GET reading => 401`, `GET reading => {}`)
	s.wantCredentials("getReading", "Bearer 4 read|", `GET reading => {}`)
	_, err := s.invoke("getReading", `{}`, `GET reading => 401`, `GET reading => 401`)
	wantError(t, err, "401")

	s.restart(nil, `{"clientId":"me","clientSecret":"wrong"}`)
	_, err = s.invoke("getReading", `{}`)
	wantError(t, err, "getting a token for the client in clientId", "invalid_client")

	s.restart(nil, `{"clientId":"me","clientSecret":"hush","token":"given"}`)
	s.wantCredentials("getReading", "Bearer given|", `GET reading => {}`)
}

func TestWhereAClientsSecretMayGo(t *testing.T) {
	lifetime := 3600
	service := tokenService(t, &lifetime)
	s := newStack(t, openAPIText(strings.Replace(secured, "TOKENS", "/oauth/token", 1)))
	const client = `"clientId":"me","clientSecret":"hush"`

	s.restart(nil, `{`+client+`}`)
	s.wantCredentials("getReading", "Bearer t|",
		`POST oauth/token grant_type=client_credentials&scope=read => access_token=t`, `GET reading => {}`)

	s.restart(nil, `{`+client+`,"tokenUrl":"`+service+`"}`)
	s.wantCredentials("getReading", "Bearer 1 read|", `GET reading => {}`)

	s.restart(nil, `{`+client+`,"tokenUrl":"`+service+`/moved"}`)
	_, err := s.invoke("getReading", `{}`)
	wantError(t, err, "307")
}
