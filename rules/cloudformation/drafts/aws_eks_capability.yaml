Version: 1
Draft: true
ResourceType: {From: aws_eks_capability, To: AWS::EKS::Capability}
Properties:
  capability_name: CapabilityName
  cluster_name: ClusterName
  configuration:
    To: Configuration
    Type: Map
    Schema:
      argo_cd:
        To: ArgoCd
        Type: Map
        Schema:
          aws_idc:
            To: AwsIdc
            Type: Map
            Schema:
              idc_instance_arn: IdcInstanceArn
              idc_region: IdcRegion
          namespace: Namespace
          network_access:
            To: NetworkAccess
            Type: Map
            Schema:
              vpce_ids: VpceIds
          rbac_role_mapping:
            To: RbacRoleMappings
            Type: List
            Schema:
              identity:
                To: Identities
                Type: List
                Schema:
                  id: Id
                  type: Type
              role: Role
  delete_propagation_policy: DeletePropagationPolicy
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  version: Version
