Version: 1
Draft: true
ResourceType: {From: aws_lightsail_container_service, To: AWS::Lightsail::Container}
Properties:
  is_disabled: IsDisabled
  name: ServiceName
  power: Power
  private_registry_access:
    To: PrivateRegistryAccess
    Type: Map
    Schema:
      ecr_image_puller_role:
        To: EcrImagePullerRole
        Type: Map
        Schema:
          is_active: IsActive
  scale: Scale
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ContainerArn
  id: {Value: ref()}
  principal_arn: PrincipalArn
  url: Url
# Unmapped: public_domain_names
