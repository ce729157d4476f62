resource "aws_s3_bucket_website_configuration" "it" {
  bucket = aws_s3_bucket.main.id
  index_document { # needed
    suffix = "index.html"
  }
  error_document {
    key = "sorry.html"
  }
  routing_rule {
    condition {
      http_error_code_returned_equals = "404"
      key_prefix_equals               = "old/"
    }
    redirect {
      host_name               = "archive.example.com"
      http_redirect_code      = "302"
      protocol                = "https"
      replace_key_prefix_with = "new/"
    }
  }
}

resource "aws_s3_bucket_website_configuration" "it_json" {
  bucket        = aws_s3_bucket.main.id
  routing_rules = jsonencode([{ Condition = { KeyPrefixEquals = "old/" }, Redirect = { ReplaceKeyWith = "moved.html" } }])
  index_document { # needed
    suffix = "index.html"
  }
}

resource "aws_s3_bucket_website_configuration" "it_redirect" {
  bucket = aws_s3_bucket.main.id
  redirect_all_requests_to { # needed
    host_name = "www.example.com"
    protocol  = "https"
  }
}
