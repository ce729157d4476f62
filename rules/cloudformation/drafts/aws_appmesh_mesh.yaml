Version: 1
Draft: true
ResourceType: {From: aws_appmesh_mesh, To: AWS::AppMesh::Mesh}
Properties:
  name: MeshName
  spec:
    To: Spec
    Type: Map
    Schema:
      egress_filter:
        To: EgressFilter
        Type: Map
        Schema:
          type: Type
      service_discovery:
        To: ServiceDiscovery
        Type: Map
        Schema:
          ip_preference: IpPreference
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'self.name'}
  mesh_owner: MeshOwner
  resource_owner: ResourceOwner
