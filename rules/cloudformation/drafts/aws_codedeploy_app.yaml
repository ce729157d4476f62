Version: 1
Draft: true
ResourceType: {From: aws_codedeploy_app, To: AWS::CodeDeploy::Application}
Properties:
  compute_platform: ComputePlatform
  name: ApplicationName
  tags: {To: Tags, Handler: tags_dict_to_list}
