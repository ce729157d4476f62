provider "aws" { region = "us-east-1" }

resource "aws_ses_receipt_rule" "main" {
  after         = "example"
  enabled       = true
  name          = "example"
  recipients    = ["orders@example.com"]
  rule_set_name = "example"
  scan_enabled  = true
  tls_policy    = "example"
  lambda_action {
    position     = 10
    function_arn = "arn:aws:lambda:us-east-1:111122223333:function:app"
  }
  s3_action {
    position    = 2
    bucket_name = "mail"
  }
  sns_action {
    position  = 1
    topic_arn = "arn:aws:sns:us-east-1:111122223333:mail"
  }
}

output "arn" { value = aws_ses_receipt_rule.main.arn }
