"""Makes the one API call that a rule describes for each of Create, Update and Delete."""

import jmespath

from core import KINDS, Failure, Json, Kind, Request, Result, digest


def make_call(request: Request, event: str) -> Json:
    call = request.properties[event]
    parameters = dict(call.get("Parameters", {}))
    if "OwnProperties" in call:
        service = request.client(request.properties["Service"]).meta.service_model
        taken = service.operation_model(call["Action"]).input_shape.members
        parameters |= {name: value for name, value in request.properties.items() if name in taken}
    if "IdParameter" in call:
        parameters[call["IdParameter"]] = request.id
    if "TokenParameter" in call:
        parameters[call["TokenParameter"]] = request.token
    return request.call(request.properties["Service"], call["Action"], parameters, call.get("Ignore", []))


def call_identity(properties: Json) -> str:
    # Where the service gives the id, each creation makes another thing.
    made_anew = "Id" in properties and "Update" not in properties
    return digest([properties.get("Region"), properties.get("Identity"), made_anew and properties["Create"]])


def answered(answer: Json, path: str) -> object:
    found = jmespath.search(path, answer)
    if found is None:
        raise Failure(f"the answer has no {path}")
    return found if isinstance(found, str | int | float | list) else str(found)


def apply_call(request: Request) -> Result:
    properties = request.properties
    identity = call_identity(properties)
    stays = bool(request.id) and identity == call_identity(request.old)
    if stays and "Update" in properties:
        answer = make_call(request, "Update")
        request.made = request.id
    else:
        answer = make_call(request, "Create") if "Create" in properties else {}
        request.made = str(answered(answer, properties["Id"])) if "Id" in properties else identity
    return Result(request.made, {name: answered(answer, path) for name, path in properties.get("Data", {}).items()})


def delete_call(request: Request) -> None:
    if "Delete" in request.properties:
        make_call(request, "Delete")


KINDS["call"] = Kind(apply_call, delete_call)
