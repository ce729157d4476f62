Version: 1
Draft: true
ResourceType: {From: aws_codepipeline_webhook, To: AWS::CodePipeline::Webhook}
Properties:
  authentication: Authentication
  authentication_configuration:
    To: AuthenticationConfiguration
    Type: Map
    Schema:
      allowed_ip_range: AllowedIPRange
      secret_token: {To: SecretToken, Secret: true}
  filter:
    To: Filters
    Type: List
    Schema:
      json_path: JsonPath
      match_equals: MatchEquals
  name: Name
  target_action: TargetAction
  target_pipeline: TargetPipeline
Attributes:
  arn: {Value: '"arn:${partition}:codepipeline:${region}:${account}:webhook:${self.name}"'}
  id: {Value: '"arn:${partition}:codepipeline:${region}:${account}:webhook:${self.name}"'}
  url: Url
# Unmapped: tags
