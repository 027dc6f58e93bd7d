package model

// Credential says how provider settings authenticate a request. One that is not set is not sent.
type Credential struct {
	Kind CredentialKind `json:"kind"`
	// Name is that of the header, query parameter or cookie that carries a key.
	Name string `json:"name,omitempty"`
	// Setting holds the token, the key or the user's name.
	Setting string `json:"setting"`
	// Password is the setting that goes with a user's name.
	Password string `json:"password,omitempty"`
}

// CredentialKind says where a credential goes.
type CredentialKind string

// The kinds of credential.
const (
	Bearer    CredentialKind = "bearer"
	Basic     CredentialKind = "basic"
	HeaderKey CredentialKind = "header"
	QueryKey  CredentialKind = "query"
	CookieKey CredentialKind = "cookie"
)
