package webhook

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strings"
)

// host is how one kind of git host signs and labels its deliveries.
type host struct {
	// proofs names the headers of which a genuine delivery has at least one.
	proofs []string
	verify func(h http.Header, body []byte, secret string) bool
	// event names the header that is pushEvent for a push.
	event     string
	pushEvent string
	// systemEvent, if not empty, is what that header is for every event of a hook on the whole server.
	systemEvent string
	// delivery names the headers that may identify a delivery, the best first.
	delivery []string
}

var hosts = map[string]host{
	"github": {
		proofs: []string{"X-Hub-Signature-256"},
		verify: func(h http.Header, body []byte, secret string) bool {
			signature, ok := strings.CutPrefix(h.Get("X-Hub-Signature-256"), "sha256=")
			return ok && signedInHex(signature, body, secret)
		},
		event:     "X-GitHub-Event",
		pushEvent: "push",
		delivery:  []string{"X-GitHub-Delivery"},
	},
	"gitea": {
		proofs: []string{"X-Gitea-Signature"},
		verify: func(h http.Header, body []byte, secret string) bool {
			return signedInHex(h.Get("X-Gitea-Signature"), body, secret)
		},
		event:     "X-Gitea-Event",
		pushEvent: "push",
		delivery:  []string{"X-Gitea-Delivery"},
	},
	"gitlab": {
		proofs: []string{"X-Gitlab-Token", "Webhook-Signature"},
		verify: func(h http.Header, body []byte, secret string) bool {
			// Comparing digests hides the secret's length too.
			given := sha256.Sum256([]byte(h.Get("X-Gitlab-Token")))
			want := sha256.Sum256([]byte(secret))
			return hmac.Equal(given[:], want[:]) || signedByGitLab(h, body, secret)
		},
		event:       "X-Gitlab-Event",
		pushEvent:   "Push Hook",
		systemEvent: "System Hook",
		delivery:    []string{"Idempotency-Key", "Webhook-Id"},
	},
}

// notPush returns why an event is not a push, or "" if it is one.
func (h host) notPush(event string, body []byte) string {
	if event == h.pushEvent {
		return ""
	}
	if event != h.systemEvent {
		return "the event is not a push"
	}
	var named struct {
		Name string `json:"event_name"`
	}
	if json.Unmarshal(body, &named) != nil || named.Name != "push" {
		return "the event is not a push; a system hook needs the trigger Push events"
	}
	return ""
}

// first returns the first of the named headers that is set.
func first(h http.Header, names []string) (value string) {
	for _, name := range names {
		value = cmp.Or(value, h.Get(name))
	}
	return value
}

func sign(key []byte, parts ...[]byte) []byte {
	mac := hmac.New(sha256.New, key)
	for _, part := range parts {
		mac.Write(part)
	}
	return mac.Sum(nil)
}

func signedInHex(signature string, body []byte, secret string) bool {
	given, err := hex.DecodeString(signature)
	return err == nil && hmac.Equal(given, sign([]byte(secret), body))
}

// signedByGitLab ignores the timestamp's age: a replay names the job that the
// first delivery started, and cannot take a branch's result back.
func signedByGitLab(h http.Header, body []byte, secret string) bool {
	encoded, ok := strings.CutPrefix(secret, "whsec_")
	key, err := base64.StdEncoding.DecodeString(encoded)
	if !ok || err != nil || len(key) == 0 {
		return false
	}
	mac := sign(key, []byte(h.Get("Webhook-Id")+"."+h.Get("Webhook-Timestamp")+"."), body)
	want := []byte("v1," + base64.StdEncoding.EncodeToString(mac))
	for signature := range strings.FieldsSeq(h.Get("Webhook-Signature")) {
		if hmac.Equal([]byte(signature), want) {
			return true
		}
	}
	return false
}
