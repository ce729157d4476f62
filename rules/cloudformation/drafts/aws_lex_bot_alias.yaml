Version: 1
Draft: true
ResourceType: {From: aws_lex_bot_alias, To: AWS::Lex::BotAlias}
Properties:
  bot_version: BotVersion
  description: Description
  name: BotAliasName
Attributes:
  arn: Arn
# Unmapped: bot_name, conversation_logs
