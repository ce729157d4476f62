Version: 1
Draft: true
ResourceType: {From: aws_iam_server_certificate, To: AWS::IAM::ServerCertificate}
Properties:
  certificate_body: CertificateBody
  certificate_chain: CertificateChain
  name: ServerCertificateName
  path: Path
  private_key: {To: PrivateKey, Secret: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  name: {Value: ref()}
# Unmapped: name_prefix
