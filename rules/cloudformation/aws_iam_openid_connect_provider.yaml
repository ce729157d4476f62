Version: 1
ResourceType: {From: aws_iam_openid_connect_provider, To: AWS::IAM::OIDCProvider}
Properties:
  url: {To: Url, Rewritten: true}
  client_id_list: ClientIdList
  thumbprint_list: ThumbprintList
  tags: {To: Tags, Handler: tags_dict_to_list}
Cases:
  - When: can(survey.from_issuer)
    Properties:
      thumbprint_list: {Harmless: IAM fetches the thumbprint}
    Set: {ThumbprintList: 'try(survey.parameter, null)'}
    Checks:
      - When: 'true'
        Argument: thumbprint_list
        Code: differs
        Warning: >-
          a stack cannot read the issuer's certificates, so the whole list is left out unless a parameter gives it, and IAM fetches the thumbprint of the top
          intermediate authority itself. To pin others, write them out, or answer the tls_certificate with --data
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  url: {Value: 'mentions(self.url, "https://") ? trimprefix(self.url, "https://") : join("", split("https://", self.url))'}
Checked: {Against: requests}
