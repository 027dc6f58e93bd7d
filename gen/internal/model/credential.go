package model

// Credential says how provider settings authenticate a request. One that is not set is not sent.
type Credential struct {
	Kind CredentialKind `json:"kind"`
	// Name is that of the header, query parameter or cookie that carries a key.
	Name string `json:"name,omitempty"`
	// Setting holds the token, the key, the user's name or the client's id.
	Setting string `json:"setting"`
	// Password is the setting that goes with a user's name, or holds a client's secret.
	Password string `json:"password,omitempty"`
	// TokenURL is where a client gets its tokens, unless TokenURLSetting is set. It may be relative to the root URL.
	TokenURL        string `json:"tokenUrl,omitempty"`
	TokenURLSetting string `json:"tokenUrlSetting,omitempty"`
}

// Security says which credentials a call carries, if they are set.
type Security struct {
	Credentials []string `json:"credentials,omitempty"` // by their Setting
	Scopes      []string `json:"scopes,omitempty"`      // that a client asks for
}

// CredentialKind says where a credential goes.
type CredentialKind string

// The kinds of credential.
const (
	Bearer    CredentialKind = "bearer"
	Basic     CredentialKind = "basic"
	Client    CredentialKind = "client" // OAuth's client credentials, which are traded for a bearer token
	HeaderKey CredentialKind = "header"
	QueryKey  CredentialKind = "query"
	CookieKey CredentialKind = "cookie"
)
