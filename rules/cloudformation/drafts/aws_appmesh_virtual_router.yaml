Version: 1
Draft: true
ResourceType: {From: aws_appmesh_virtual_router, To: AWS::AppMesh::VirtualRouter}
Properties:
  mesh_name: MeshName
  mesh_owner: MeshOwner
  name: VirtualRouterName
  spec:
    To: Spec
    Type: Map
    Schema:
      listener:
        To: Listeners
        Type: List
        Schema:
          port_mapping:
            To: PortMapping
            Type: Map
            Schema:
              port: Port
              protocol: Protocol
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
  mesh_owner: MeshOwner
  resource_owner: ResourceOwner
