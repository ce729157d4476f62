Version: 1
Draft: true
ResourceType: {From: aws_iam_openid_connect_provider, To: AWS::IAM::OIDCProvider}
Properties:
  client_id_list: ClientIdList
  tags: {To: Tags, Handler: tags_dict_to_list}
  thumbprint_list: ThumbprintList
  url: Url
Attributes:
  arn: Arn
