Version: 1
Draft: true
ResourceType: {From: aws_emrcontainers_virtual_cluster, To: AWS::EMRContainers::VirtualCluster}
Properties:
  container_provider:
    To: ContainerProvider
    Type: Map
    Schema:
      id: Id
      info:
        To: Info
        Type: Map
        Schema:
          eks_info:
            To: EksInfo
            Type: Map
            Schema:
              namespace: Namespace
      type: Type
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
