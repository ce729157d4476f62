Version: 1
ResourceType: {From: aws_lambda_code_signing_config, To: AWS::Lambda::CodeSigningConfig}
Properties:
  description: Description
  allowed_publishers:
    To: AllowedPublishers
    Type: Map
    Schema:
      signing_profile_version_arns: SigningProfileVersionArns
  policies:
    To: CodeSigningPolicies
    Type: Map
    Schema:
      untrusted_artifact_on_deployment: UntrustedArtifactOnDeployment
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  config_id: CodeSigningConfigId
