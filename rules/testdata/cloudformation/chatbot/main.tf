provider "aws" { region = "us-east-1" }

resource "aws_chatbot_slack_channel_configuration" "main" {
  configuration_name          = "example"
  guardrail_policy_arns       = ["arn:aws:iam::aws:policy/ReadOnlyAccess"]
  iam_role_arn                = "arn:aws:iam::111122223333:role/app"
  logging_level               = "INFO"
  slack_channel_id            = "C0123"
  slack_team_id               = "T0123"
  sns_topic_arns              = ["arn:aws:sns:us-east-1:111122223333:alerts"]
  tags                        = { team = "web" }
  user_authorization_required = true
}

output "arn" { value = aws_chatbot_slack_channel_configuration.main.chat_configuration_arn }
