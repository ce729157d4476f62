provider "aws" { region = "us-east-1" }

resource "aws_cloudfront_response_headers_policy" "main" {
  comment = "example"
  name    = "example"
  cors_config {
    access_control_allow_credentials = true
    access_control_max_age_sec       = 1
    origin_override                  = true
    access_control_allow_headers {
      items = ["example"]
    }
    access_control_allow_methods {
      items = ["ALL"]
    }
    access_control_allow_origins {
      items = ["example"]
    }
    access_control_expose_headers {
      items = ["example"]
    }
  }
  custom_headers_config {
    items {
      header   = "example"
      override = true
      value    = "example"
    }
  }
  remove_headers_config {
    items {
      header = "example"
    }
  }
  security_headers_config {
    content_security_policy {
      content_security_policy = "example"
      override                = true
    }
    content_type_options {
      override = true
    }
    frame_options {
      frame_option = "DENY"
      override     = true
    }
    referrer_policy {
      override        = true
      referrer_policy = "same-origin"
    }
    strict_transport_security {
      access_control_max_age_sec = 1
      include_subdomains         = true
      override                   = true
      preload                    = true
    }
    xss_protection {
      mode_block = false
      override   = true
      protection = true
      report_uri = "https://example.com/report"
    }
  }
  server_timing_headers_config {
    enabled       = true
    sampling_rate = 1
  }
}

output "id" { value = aws_cloudfront_response_headers_policy.main.id }
