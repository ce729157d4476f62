resource "openstack_objectstorage_container_v1" "site" {
  name            = "site"
  container_read  = ".r:*"
  container_write = "p1:u1"
  metadata        = { Web-Index = "index.html" }
  force_destroy   = true
}

output "id" { value = openstack_objectstorage_container_v1.site.id }
