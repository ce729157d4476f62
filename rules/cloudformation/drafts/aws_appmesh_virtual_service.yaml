Version: 1
Draft: true
ResourceType: {From: aws_appmesh_virtual_service, To: AWS::AppMesh::VirtualService}
Properties:
  mesh_name: MeshName
  mesh_owner: MeshOwner
  name: VirtualServiceName
  spec:
    To: Spec
    Type: Map
    Schema:
      provider:
        To: Provider
        Type: Map
        Schema:
          virtual_node:
            To: VirtualNode
            Type: Map
            Schema:
              virtual_node_name: VirtualNodeName
          virtual_router:
            To: VirtualRouter
            Type: Map
            Schema:
              virtual_router_name: VirtualRouterName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  mesh_owner: MeshOwner
  resource_owner: ResourceOwner
