package modules

import (
	"net/http"
	"net/url"
	"testing"
)

func TestCredentialsStayWithTheirServer(t *testing.T) {
	t.Setenv("TF_TOKEN_my__corp_example", "secret")
	for target, sent := range map[string]bool{
		"https://my-corp.example/end":       true,
		"https://files.my-corp.example/end": false,
		"https://my-corp.example:8443/end":  false,
		"https://other.example/end":         false,
	} {
		var last http.Header
		mux := http.NewServeMux()
		mux.Handle("/start", http.RedirectHandler(target, http.StatusFound))
		mux.HandleFunc("/end", func(_ http.ResponseWriter, r *http.Request) { last = r.Header })
		client := Client{Transport: inProcess{mux}, Allow: func(string) error { return nil }}
		start := &url.URL{Scheme: "https", Host: "my-corp.example", Path: "/start", RawQuery: "signature=1"}
		if _, _, err := client.get(t.Context(), client.downloadRequest(start), 1); err != nil {
			t.Fatal(err)
		}
		if sent != (last.Get("Authorization") == "Bearer secret") || last.Get("Referer") != "" {
			t.Errorf("%s was sent %v", target, last)
		}
	}
}
