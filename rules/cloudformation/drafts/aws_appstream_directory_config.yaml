Version: 1
Draft: true
ResourceType: {From: aws_appstream_directory_config, To: AWS::AppStream::DirectoryConfig}
Properties:
  certificate_based_auth_properties:
    To: CertificateBasedAuthProperties
    Type: Map
    Schema:
      certificate_authority_arn: CertificateAuthorityArn
      status: Status
  directory_name: DirectoryName
  organizational_unit_distinguished_names: OrganizationalUnitDistinguishedNames
  service_account_credentials:
    To: ServiceAccountCredentials
    Type: Map
    Schema:
      account_name: AccountName
      account_password: {To: AccountPassword, Secret: true}
Attributes:
  id: {Value: ref()}
