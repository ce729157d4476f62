Version: 1
Draft: true
ResourceType: {From: aws_eks_identity_provider_config, To: AWS::EKS::IdentityProviderConfig}
Properties:
  cluster_name: ClusterName
  oidc:
    To: Oidc
    Type: Map
    Schema:
      client_id: ClientId
      groups_claim: GroupsClaim
      groups_prefix: GroupsPrefix
      issuer_url: IssuerUrl
      required_claims: {To: RequiredClaims, Handler: tags_dict_to_list}
      username_claim: UsernameClaim
      username_prefix: UsernamePrefix
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  Type: '"oidc"'
Attributes:
  arn: IdentityProviderConfigArn
# Unmapped: oidc.identity_provider_config_name
