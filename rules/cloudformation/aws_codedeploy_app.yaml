Version: 1
ResourceType: {From: aws_codedeploy_app, To: AWS::CodeDeploy::Application}
Properties:
  name: ApplicationName
  compute_platform: {To: ComputePlatform, Default: Server}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:codedeploy:${region}:${account}:application:${ref()}"'}
Checked: {Against: requests}
