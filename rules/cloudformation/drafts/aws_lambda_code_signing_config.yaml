Version: 1
Draft: true
ResourceType: {From: aws_lambda_code_signing_config, To: AWS::Lambda::CodeSigningConfig}
Properties:
  allowed_publishers:
    To: AllowedPublishers
    Type: Map
    Schema:
      signing_profile_version_arns: SigningProfileVersionArns
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: CodeSigningConfigArn
# Unmapped: policies
