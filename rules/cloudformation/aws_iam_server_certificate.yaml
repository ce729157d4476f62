Version: 1
ResourceType: {From: aws_iam_server_certificate, To: AWS::IAM::ServerCertificate}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
Properties:
  path: Path
  certificate_body: CertificateBody
  certificate_chain: CertificateChain
  private_key: {To: PrivateKey, Secret: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {ServerCertificateName: name}
Attributes:
  arn: Arn
  name: {Value: ref()}
  path: {Value: '"/"'}
