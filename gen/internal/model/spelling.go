package model

// Spellings say how a call writes the values that do not travel as JSON. A value with no entry is written
// plainly: a list repeats its key, and an object's fields take dots in the query and brackets in a form.
type Spellings struct {
	Path  map[string]Spelling `json:"path,omitempty"` // by the parameter of Call.Path
	Query map[string]Spelling `json:"query,omitempty"`
	Form  map[string]Spelling `json:"form,omitempty"` // by the body's top-level wire name
}

// Spelling is OpenAPI's style and explode.
type Spelling struct {
	Style   string `json:"style,omitempty"`
	Explode bool   `json:"explode,omitempty"`
	// Key is the name to send, where that is not the one that the value is listed under.
	Key string `json:"key,omitempty"`
	// Reserved is allowReserved: characters such as / and : go into the query as they are.
	Reserved bool `json:"reserved,omitempty"`
}

// The styles. All but the last three are OpenAPI 3's.
const (
	StyleSimple = "simple"
	StyleLabel  = "label"
	StyleMatrix = "matrix"
	StyleForm   = "form"
	StyleSpaces = "spaceDelimited"
	StylePipes  = "pipeDelimited"
	StyleDeep   = "deepObject"
	StyleTabs   = "tabDelimited"
	StyleJSON   = "json"
	// StyleUntyped writes a list or an object as JSON, and anything else as it is.
	StyleUntyped = "untyped"
)

// The Content-Type of a call whose body is a form.
const (
	FormType      = "application/x-www-form-urlencoded"
	MultipartType = "multipart/form-data"
)

// SendsForm reports whether the call's body is a form of either type, and not JSON.
func (c *Call) SendsForm() bool {
	mediaType := c.Header["Content-Type"]
	return mediaType == FormType || mediaType == MultipartType
}
