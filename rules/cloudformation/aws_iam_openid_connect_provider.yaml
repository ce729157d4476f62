Version: 1
ResourceType: {From: aws_iam_openid_connect_provider, To: AWS::IAM::OIDCProvider}
Properties:
  url: {To: Url, Rewritten: true}
  client_id_list: ClientIdList
  thumbprint_list: ThumbprintList
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  url: {Value: 'trimprefix(self.url, "https://")'}
Checked: {Against: requests}
